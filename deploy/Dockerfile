# From the project's root: docker build --file deploy/Dockerfile --tag roundkeeper .
FROM debian:12-slim AS build
WORKDIR /source
COPY . .
RUN ./run package

FROM debian:12-slim
# The package brings Redis and the libraries. curl is for the health check.
RUN --mount=from=build,source=/source/build/release,target=/release \
    apt-get update \
    && apt-get install --yes --no-install-recommends \
       /release/roundkeeper*.deb ca-certificates curl \
    && rm -rf /var/lib/apt/lists/* \
    && useradd --uid 10001 --no-create-home --shell /usr/sbin/nologin roundkeeper \
    && install --directory --owner roundkeeper --mode 0700 /data
USER 10001
ENV ROUNDKEEPER_DATA_DIR=/data
VOLUME /data
EXPOSE 8420
ENTRYPOINT ["roundkeeper"]
CMD ["serve"]
