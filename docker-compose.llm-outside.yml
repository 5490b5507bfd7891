# docker compose -f docker-compose.yml -f docker-compose.llm-outside.yml up --build
# A language model outside this stack: hosted, elsewhere in your network, or on the Docker host.
# The gateway makes the calls. Workers, which open strangers' files, still have no way out.
services:
  gateway:
    environment:
      LEITSATZ_LLM_URL: ${LEITSATZ_LLM_URL:?name the server, such as http://host.docker.internal:11434/v1}
      LEITSATZ_LLM_MODEL: ${LEITSATZ_LLM_MODEL:?name the model}
      LEITSATZ_LLM_KEY: ${LEITSATZ_LLM_KEY:-}
    extra_hosts: ["host.docker.internal:host-gateway"]
