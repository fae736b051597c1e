# nginx on port 8080, in front of replicas that it finds through Docker's DNS.
#   docker compose up --build
#   docker compose up --detach --no-recreate --scale gridsolve=6
# docs/deploy.md explains the sizes, and how to require a key.

x-confined: &confined
  read_only: true
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  restart: unless-stopped
  ulimits:
    nofile: 16384
  # Longer than the drain timeout (20 s).
  stop_grace_period: 30s
  logging:
    driver: local

services:
  proxy:
    <<: *confined
    image: nginx:1.30
    # The image's own nginx user.
    user: "101:101"
    ports:
      - "${PUBLISH:-8080}:8080"
    volumes:
      - ./deploy/nginx.conf:/etc/nginx/nginx.conf:ro
    # Holds the bodies over 64 KiB that are in flight, and counts as memory.
    tmpfs:
      - /tmp:size=1g,mode=1777
    depends_on:
      gridsolve:
        condition: service_healthy
    deploy:
      resources:
        limits:
          cpus: "2"
          memory: 2G

  gridsolve:
    <<: *confined
    build: .
    # All of it goes to the replicas, so that a misspelt setting there stops their start.
    env_file:
      - path: .env
        required: false
    environment:
      # Where the proxy looks for them, whatever .env says.
      GRIDSOLVE_HOST: "0.0.0.0"
      GRIDSOLVE_PORT: "8080"
      GRIDSOLVE_WORKERS: "2"
      # Replicas publish no port, so every request comes from the proxy.
      GRIDSOLVE_TRUSTED_PROXIES: "0.0.0.0/0"
      # These two are also taken from your shell. An empty key stops the start.
      GRIDSOLVE_API_KEY:
      GRIDSOLVE_CORS_ORIGINS:
    deploy:
      replicas: 3
      resources:
        limits:
          cpus: "2"
          memory: 1536M
