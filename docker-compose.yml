# docker compose up --build, then open http://127.0.0.1:8000. See docs/deployment.md.
name: leitsatz

x-hardened: &hardened
  restart: unless-stopped
  read_only: true
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  logging:
    driver: local # rotates, unlike the default

x-environment: &environment
  LEITSATZ_REDIS_URL: redis://redis:6379/0
  LEITSATZ_DATA_DIR: /data
  HF_TOKEN: "" # in .env for a model's download alone

x-leitsatz: &leitsatz
  <<: *hardened
  build:
    context: .
    dockerfile: docker/Dockerfile
  init: true
  env_file: # any other LEITSATZ_* setting
    - path: .env
      required: false
  volumes: ["data:/data"]
  tmpfs: [/tmp]
  stop_grace_period: 30s
  depends_on:
    redis:
      condition: service_healthy

services:
  gateway:
    <<: *leitsatz
    command: [leitsatz, serve, --host, 0.0.0.0, --port, "8000"]
    environment:
      <<: *environment
      LEITSATZ_API_KEY: ${LEITSATZ_API_KEY:-}
      LEITSATZ_ADMIN_TOKEN: ${LEITSATZ_ADMIN_TOKEN:-}
    ports: ["127.0.0.1:${LEITSATZ_PORT:-8000}:8000"]
    networks: [default, backend]
    healthcheck: # /ready, so that `up --wait` returns once a ruling gets through
      test:
        - CMD
        - python
        - -c
        - import http.client as h; c = h.HTTPConnection('127.0.0.1:8000'); c.request('GET', '/ready'); raise SystemExit(c.getresponse().status != 200)
      interval: 15s
      timeout: 10s
      start_period: 60s

  worker:
    <<: *leitsatz
    command: [leitsatz, worker]
    environment:
      <<: *environment
      # Workers open strangers' files, and have no use for the secrets in .env.
      LEITSATZ_API_KEY: ""
      LEITSATZ_ADMIN_TOKEN: ""
      LEITSATZ_LLM_KEY: ""
      LEITSATZ_LLM_URL: ""
      LEITSATZ_LLM_OPTIONS: ""
    networks: [backend]
    healthcheck:
      test: [CMD, leitsatz, worker, --check]
      interval: 30s
      timeout: 20s
      start_period: 60s

  redis:
    <<: *hardened
    image: redis:7.2-alpine
    user: redis
    # Nothing reaches the disk. Eviction could drop a queue, so the cache bounds itself.
    command: [redis-server, --save, "", --appendonly, "no", --maxmemory, 512mb, --maxmemory-policy, noeviction]
    networks: [backend]
    healthcheck:
      test: [CMD, redis-cli, -e, ping]
      interval: 5s
      timeout: 3s

networks:
  backend:
    internal: true # no way in from the host's network, and no way out

volumes:
  data:
