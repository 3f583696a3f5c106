# Set POSTGRES_PASSWORD (letters and digits) and SLOTWORK_SECRET in a file named .env, then: docker compose up
x-slotwork: &slotwork
  build: .
  restart: unless-stopped
  env_file: [{ path: .env, required: false }]
  environment:
    DATABASE_URL: postgres://slotwork:${POSTGRES_PASSWORD:?}@postgres/slotwork
    SLOTWORK_SECRET: ${SLOTWORK_SECRET:?}
    SLOTWORK_URL: ${SLOTWORK_URL:-http://127.0.0.1:3000}
    SLOTWORK_WORKER_URL: http://worker:3001
  depends_on:
    migrate: { condition: service_completed_successfully }

services:
  postgres:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: slotwork
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?}
    volumes: [postgres:/var/lib/postgresql/data]
    healthcheck:
      test: pg_isready -h 127.0.0.1 -U slotwork
      interval: 2s
      retries: 30

  migrate:
    <<: *slotwork
    command: migrate
    restart: "no"
    depends_on:
      postgres: { condition: service_healthy }

  worker:
    <<: *slotwork
    command: worker --host 0.0.0.0
    stop_grace_period: 35s

  web:
    <<: *slotwork
    ports: ["127.0.0.1:3000:3000"]

volumes:
  postgres:
