#   docker build -t canopy .
#   docker run -d --name canopy --env-file .env -v canopy:/data \
#       --restart on-failure:100 --stop-timeout 60 canopy
#   docker exec canopy canopy backup
#
# Keep a limit on the restarts: Discord resets the token after 1,000 gateway logins in a day.

FROM python:3.11-slim AS build
COPY . /source
RUN python -m venv /opt/canopy && /opt/canopy/bin/pip install --no-cache-dir /source

FROM python:3.11-slim
COPY --from=build /opt/canopy /opt/canopy
RUN useradd --uid 10001 canopy && install -d -o canopy -g canopy -m 700 /data
ENV PATH=/opt/canopy/bin:$PATH
USER canopy
WORKDIR /data
VOLUME /data
ENTRYPOINT ["canopy"]
CMD ["run"]
