# The campus server on one machine. See docs/deploy.md.
name: ofmos

x-service: &service
  restart: unless-stopped
  logging:
    driver: local

x-ofmos: &ofmos
  <<: *service
  image: ofmos-classroom
  pull_policy: never
  init: true
  env_file: .env
  environment:
    DATABASE_URL: postgres://ofmos:${POSTGRES_PASSWORD:?set it in deploy/.env}@postgres:5432/ofmos
    REDIS_URL: redis://redis:6379/0
  depends_on:
    postgres:
      condition: service_healthy
    redis:
      condition: service_healthy
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  ulimits:
    nofile: 65536

services:
  nginx:
    <<: *service
    image: nginx:1.28
    ports: ["80:80", "443:443"]
    volumes:
      - ./nginx/nginx.conf:/etc/nginx/nginx.conf:ro
      - ./nginx/web-compose.conf:/etc/nginx/ofmos-web.conf:ro
      - /etc/ofmos/tls:/etc/ofmos/tls:ro
      - /var/www/html:/var/www/html:ro
    depends_on: [web]
    ulimits:
      nofile: 65536

  web:
    <<: *ofmos
    build:
      context: ..
      dockerfile: deploy/Dockerfile
    command: serve --web-only --host 0.0.0.0 --port 8000
    deploy:
      replicas: ${WEB_PROCESSES:-2}
    healthcheck:
      test: [CMD, python, -c, "import urllib.request as r; r.urlopen('http://127.0.0.1:8000/readyz', timeout=4)"]
      interval: 10s
      timeout: 5s
      start_period: 60s

  turns:
    <<: *ofmos
    command: worker --queue turns
    deploy:
      replicas: ${TURN_WORKERS:-2}

  jobs:
    <<: *ofmos
    command: worker --queue jobs
    cpu_shares: 128
    deploy:
      replicas: ${JOB_WORKERS:-1}

  scheduler:
    <<: *ofmos
    command: scheduler

  # For ofmos-docker only: `up` does not start it. Backups go in and out by this folder.
  command:
    <<: *ofmos
    profiles: [command]
    restart: "no"
    volumes: ["/var/lib/ofmos:/var/lib/ofmos"]

  postgres:
    <<: *service
    image: postgres:15
    # The last two keep rows, and so students' names, out of its log.
    command: postgres -c max_connections=300 -c log_error_verbosity=terse -c log_min_error_statement=panic
    environment:
      POSTGRES_USER: ofmos
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?set it in deploy/.env}
    shm_size: 256mb
    volumes: ["database:/var/lib/postgresql/data"]
    healthcheck:
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, ofmos]
      interval: 3s
      start_period: 60s

  redis:
    <<: *service
    image: redis:7.2
    # Nothing in Redis needs to outlive it.
    command: [redis-server, --save, ""]
    healthcheck:
      test: [CMD, redis-cli, ping]
      interval: 3s

volumes:
  database:
