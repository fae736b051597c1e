# The image holds the program, its libraries and an example map: no shell and no package manager.
# BASE, where it is compiled, may be any Debian or Ubuntu image.
ARG BASE=debian:13-slim

FROM ${BASE} AS build
WORKDIR /source
# The Makefile has the list of packages. It comes first, so that editing the source keeps this layer.
COPY Makefile .
COPY scripts/need scripts/
RUN scripts/need make && make set-up
COPY . .
RUN make -j"$(nproc)" \
    && install -D -s build/gridsolve /image/usr/bin/gridsolve \
    && install -D -m 644 -t /image/usr/share/gridsolve/maps maps/* \
    && deploy/image/copy-libraries build/gridsolve /image

FROM scratch
LABEL org.opencontainers.image.title="gridsolve" \
      org.opencontainers.image.description="Shortest paths on grids where some walls may be broken"
COPY --from=build /image /
ENV PATH=/usr/bin GRIDSOLVE_HOST=0.0.0.0
USER 65534:65534
EXPOSE 8080
# It asks wherever the main process listens, by its flags or its variables.
HEALTHCHECK --interval=5s --timeout=3s --start-period=5s CMD ["gridsolve", "health"]
ENTRYPOINT ["gridsolve"]
CMD ["serve"]
