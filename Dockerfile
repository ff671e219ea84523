#   docker build -t canopy .
#   docker run -d --name canopy --env-file .env -v canopy:/data -p 127.0.0.1:9464:9464 \
#       --restart unless-stopped --stop-timeout 60 canopy
#   docker exec canopy canopy backup
#
# To restore a backup that is in the volume:
#
#   docker stop canopy
#   docker run --rm --env-file .env -v canopy:/data canopy restore FILE
#   docker start canopy

FROM python:3.11-slim AS build
COPY . /source
RUN python -m venv /opt/canopy && /opt/canopy/bin/pip install --no-cache-dir /source

FROM python:3.11-slim
COPY --from=build /opt/canopy /opt/canopy
RUN useradd --uid 10001 canopy && install -d -o canopy -g canopy -m 700 /data
ENV PATH=/opt/canopy/bin:$PATH
# A published port does not reach the container's own loopback address.
ENV CANOPY_HEALTH_HOST=0.0.0.0 CANOPY_HEALTH_PORT=9464
EXPOSE 9464
USER canopy
WORKDIR /data
VOLUME /data
ENTRYPOINT ["canopy"]
CMD ["run"]
