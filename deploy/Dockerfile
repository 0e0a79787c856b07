# From the root of the checkout: docker build -f deploy/Dockerfile -t eightoff .
FROM python:3.12-slim

COPY . /src
RUN pip install --no-cache-dir --constraint /src/constraints.txt "/src[cluster]" \
    && rm -r /src \
    && useradd --uid 10001 --create-home eightoff \
    && install -d -o eightoff -m 700 /data

USER 10001
ENV EIGHTOFF_DATA_DIR=/data EIGHTOFF_CACHE_DIR=/data/cache
VOLUME /data
EXPOSE 8000
HEALTHCHECK --start-period=60s CMD ["python", "-c", "import urllib.request as u; u.urlopen('http://127.0.0.1:8000/healthz')"]
ENTRYPOINT ["eightoff"]
CMD ["serve", "--host", "0.0.0.0"]
