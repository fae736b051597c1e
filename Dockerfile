# The image holds the program and the libraries it loads: no shell and no package manager.
# BASE, where it is compiled, may be any Debian or Ubuntu image.
ARG BASE=debian:13-slim

FROM ${BASE} AS build
RUN apt-get update -qq \
    && DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends \
       make gcc libc6-dev pkg-config libmicrohttpd-dev libcjson-dev zlib1g-dev \
    && rm -rf /var/lib/apt/lists/*
WORKDIR /source
COPY . .
RUN make -j"$(nproc)" \
    && install -D -s build/gridsolve /image/usr/bin/gridsolve \
    && deploy/image/copy-libraries build/gridsolve /image

FROM scratch
LABEL org.opencontainers.image.title="gridsolve" \
      org.opencontainers.image.description="Shortest paths on grids where some walls may be broken"
COPY --from=build /image /
ENV PATH=/usr/bin GRIDSOLVE_HOST=0.0.0.0
USER 65534:65534
EXPOSE 8080
HEALTHCHECK --interval=5s --timeout=3s --start-period=5s CMD ["gridsolve", "health"]
ENTRYPOINT ["gridsolve"]
CMD ["serve"]
