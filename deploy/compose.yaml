# The shop, its database and a proxy that gets its own certificate, on one computer.
# Settings come from .env. Run a command with: docker compose run --rm shop doctor

x-service: &service
  restart: unless-stopped
  # Docker's default log grows until the disk is full.
  logging:
    driver: local

services:
  shop:
    <<: *service
    build: .
    init: true
    read_only: true
    cap_drop: [ALL]
    security_opt: ['no-new-privileges:true']
    env_file: .env
    environment:
      HOST: 0.0.0.0
      PORT: 3000
      SHOP_DIR: .
      DATA_DIR: .data
      DATABASE_URL: ${DATABASE_URL:-postgres://shop:${POSTGRES_PASSWORD}@database/shop}
      # Docker picks the proxy's address from these. No port of the shop is published.
      TRUSTED_PROXIES: 10.0.0.0/8,172.16.0.0/12,192.168.0.0/16
    volumes:
      # Releases and downloads, unless they are in buckets.
      - stores:/home/node/.data
    tmpfs: [/tmp]
    # The server takes up to 25 seconds to finish what it has begun.
    stop_grace_period: 30s
    depends_on:
      database:
        condition: service_healthy

  database:
    <<: *service
    image: postgres:17
    environment:
      POSTGRES_USER: shop
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?Set it in .env}
    volumes:
      - database:/var/lib/postgresql/data
    shm_size: 256mb
    stop_grace_period: 1m
    healthcheck:
      # Over TCP, because the server that fills a new volume answers on the socket alone.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=shop]
      interval: 5s
      start_period: 1m

  proxy:
    <<: *service
    image: caddy:2
    environment:
      SHOP_URL: ${SHOP_URL:?Set it in .env}
    # Caddy would take a slash at the end of the address for the only path to serve.
    command: [sh, -c, 'SHOP_URL=$${SHOP_URL%/} exec caddy run --config /etc/caddy/Caddyfile']
    ports: ['80:80', '443:443', '443:443/udp']
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data

volumes:
  certificates:
  database:
  stores:
