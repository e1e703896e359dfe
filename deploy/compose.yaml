name: roundkeeper

services:
  roundkeeper:
    build:
      context: ..
      dockerfile: deploy/Dockerfile
    environment:
      # A container can't see the address by which players reach its machine, such as
      # http://192.168.1.20:8420.
      ROUNDKEEPER_PUBLIC_URL: ${ROUNDKEEPER_PUBLIC_URL:?Set it to this machine's URL}
    ports:
      - "8420:8420"
    volumes:
      - data:/data
    healthcheck:
      test: [CMD, curl, --fail, --silent, --show-error, "http://127.0.0.1:8420/readyz"]
      interval: 10s
      timeout: 5s
      start_period: 60s
    restart: unless-stopped
    # Time to finish the commands in hand, and then for Redis to stop.
    stop_grace_period: 40s
    init: true
    read_only: true
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]

volumes:
  data:
