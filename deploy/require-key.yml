# Has Compose refuse to start anything without a key, as when a secret never reached the shell.
#   docker compose -f docker-compose.yml -f deploy/require-key.yml up
services:
  gridsolve:
    environment:
      GRIDSOLVE_API_KEY: "${GRIDSOLVE_API_KEY:?set it in your shell or in .env}"
