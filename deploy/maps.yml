# Mounts a folder of maps in every replica: ./maps, or the one that MAPS names.
#   MAPS=/srv/maps docker compose -f docker-compose.yml -f deploy/maps.yml up
services:
  gridsolve:
    environment:
      GRIDSOLVE_MAPS: /maps
    volumes:
      - type: bind
        source: "${MAPS:-./maps}"
        target: /maps
        read_only: true
        bind:
          # Or a misspelt path would start a service with no maps.
          create_host_path: false
    healthcheck:
      # The port opens once the maps are loaded.
      start_period: 5m
