# HAProxy on port 8080, in front of replicas that it finds through Docker's DNS.
#   docker compose up --build
#   docker compose up --detach --no-recreate --scale gridsolve=6
# docs/deploy.md explains the sizes.

x-confined: &confined
  read_only: true
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  restart: unless-stopped
  ulimits:
    nofile: 16384
  # Longer than the drain delay and the drain timeout (20 s) together.
  stop_grace_period: 30s
  logging:
    driver: local

x-haproxy: &haproxy
  <<: *confined
  image: haproxy:3.0
  volumes:
    - ./deploy/haproxy.cfg:/usr/local/etc/haproxy/haproxy.cfg:ro
  depends_on:
    gridsolve:
      condition: service_healthy
  deploy:
    resources:
      limits:
        cpus: "2"
        memory: 2G

x-haproxy-places: &haproxy-places
  PROXY_BIND: ":8080"
  PROXY_DNS: "127.0.0.11:53"
  PROXY_REPLICAS: "gridsolve:8080"

services:
  proxy:
    <<: *haproxy
    ports:
      - "${PUBLISH:-8080}:8080"
    environment:
      <<: *haproxy-places
      PROXY_UPLOADS: "upload-proxy:8080"

  # Holds large requests whole, so that they too can be retried; deploy/haproxy.cfg says why.
  upload-proxy:
    <<: *haproxy
    environment:
      <<: *haproxy-places
      # Has glibc keep freed buffers: faulting in new ones would be half of this proxy's work.
      MALLOC_MMAP_THRESHOLD_: "8388608"
      MALLOC_TRIM_THRESHOLD_: "268435456"

  gridsolve:
    <<: *confined
    build: .
    environment:
      GRIDSOLVE_WORKERS: "2"
      # Long enough for HAProxy to see /readyz fail twice.
      GRIDSOLVE_DRAIN_DELAY: "3"
      # These two are taken from your shell or an .env file, if set there.
      GRIDSOLVE_API_KEY:
      GRIDSOLVE_CORS_ORIGINS:
    deploy:
      replicas: 3
      resources:
        limits:
          cpus: "2"
          memory: 1536M
