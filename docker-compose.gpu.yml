# docker compose -f docker-compose.yml -f docker-compose.gpu.yml up --build
# A file of its own, since reserving a GPU fails on a host that has none.
services:
  worker:
    image: leitsatz-worker-cuda
    pull_policy: build
    build:
      args:
        TORCH_INDEX: ""
    environment:
      LEITSATZ_DEVICE: cuda
    deploy:
      resources:
        reservations:
          devices:
            - driver: nvidia
              count: 1
              capabilities: [gpu]
