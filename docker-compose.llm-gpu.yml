# docker compose -f docker-compose.yml -f docker-compose.llm-gpu.yml up --build
# An open language model on this host's GPU, in the network that has no way out.
x-vllm: &vllm
  image: vllm/vllm-openai:v0.11.0
  volumes: ["llm-weights:/weights"]

x-model: &model ${LEITSATZ_LLM_MODEL:?name an open model on Hugging Face}

services:
  gateway:
    environment:
      LEITSATZ_LLM_URL: http://llm:8000/v1
      LEITSATZ_LLM_MODEL: *model
      LEITSATZ_LLM_KEY: ""
    depends_on:
      llm:
        condition: service_healthy

  llm-download: # the only one of the two with a way out, and it never sees a ruling
    <<: *vllm
    entrypoint: [hf, download, *model]
    environment:
      HF_HOME: /weights
      HF_TOKEN: ${HF_TOKEN:-}

  llm:
    <<: *vllm
    entrypoint:
      - vllm
      - serve
      - *model
      - --served-model-name # offline, some releases would serve it under its folder's path
      - *model
      - --max-model-len
      - ${LLM_CONTEXT:-32768}
      - --structured-outputs-config # or a model may write blanks until its context is full
      - '{"backend": "xgrammar", "disable_any_whitespace": true}'
    environment:
      HF_HOME: /weights
      HF_HUB_OFFLINE: "1"
      VLLM_NO_USAGE_STATS: "1"
    restart: unless-stopped
    logging:
      driver: local
    shm_size: 2g
    networks: [backend]
    depends_on:
      llm-download:
        condition: service_completed_successfully
    healthcheck:
      test: [CMD, curl, --fail, --silent, "http://127.0.0.1:8000/health"]
      interval: 15s
      start_period: 15m
    deploy:
      resources:
        reservations:
          devices:
            - driver: nvidia
              count: 1
              capabilities: [gpu]

volumes:
  llm-weights:
