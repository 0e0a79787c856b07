# Put POSTGRES_PASSWORD (letters and digits) and any settings from docs/host/hosting.md in
# deploy/.env, then:
#   docker compose -f deploy/compose.yaml up -d
# The site listens on 127.0.0.1:8000, for a proxy on this machine such as nginx.conf.
name: eightoff

services:
  web:
    build:
      context: ..
      dockerfile: deploy/Dockerfile
    command: serve --host 0.0.0.0 --workers ${WORKERS:-2}
    environment:
      DATABASE_URL: postgres://eightoff:${POSTGRES_PASSWORD:?Set it in deploy/.env}@postgres/eightoff
      REDIS_URL: redis://redis:6379/0
      EIGHTOFF_URL: ${EIGHTOFF_URL:-}
      EIGHTOFF_HSTS_SUBDOMAINS: ${EIGHTOFF_HSTS_SUBDOMAINS:-}
      EIGHTOFF_HSTS_PRELOAD: ${EIGHTOFF_HSTS_PRELOAD:-}
      EIGHTOFF_WITHOUT: ${EIGHTOFF_WITHOUT:-}
      EIGHTOFF_COOKIE_PREFIX: ${EIGHTOFF_COOKIE_PREFIX:-}
      EMAIL_URL: ${EMAIL_URL:-}
      EIGHTOFF_MAIL_FROM: ${EIGHTOFF_MAIL_FROM:-}
      EIGHTOFF_SECRET_KEY: ${EIGHTOFF_SECRET_KEY:-}
      EIGHTOFF_OLD_SECRET_KEYS: ${EIGHTOFF_OLD_SECRET_KEYS:-}
      EIGHTOFF_DAILY_BACKUPS: ${EIGHTOFF_DAILY_BACKUPS:-}
      EIGHTOFF_METRICS_TOKEN: ${EIGHTOFF_METRICS_TOKEN:-}
      EIGHTOFF_RATE_LIMITS: ${EIGHTOFF_RATE_LIMITS:-}
      # A proxy on the host reaches the container from Docker's gateway.
      EIGHTOFF_TRUSTED_PROXIES: ${EIGHTOFF_TRUSTED_PROXIES:-172.16.0.0/12}
    ports:
      - 127.0.0.1:8000:8000
    volumes:
      - data:/data
    depends_on:
      postgres:
        condition: service_healthy
      redis:
        condition: service_started
    stop_grace_period: 30s
    restart: unless-stopped

  postgres:
    image: postgres:17
    command: postgres -c max_connections=200
    environment:
      POSTGRES_USER: eightoff
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?Set it in deploy/.env}
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      test: pg_isready -h 127.0.0.1 -U eightoff
      interval: 5s
    restart: unless-stopped

  redis:
    image: redis:7
    command: redis-server --save "" # nothing in it needs to outlive a restart
    restart: unless-stopped

volumes:
  data:
  postgres:
