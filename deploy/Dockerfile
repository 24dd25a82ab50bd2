# Built from the top of the checkout: docker build -f deploy/Dockerfile .
FROM python:3.11-slim-bookworm AS build
RUN python -m venv /opt/ofmos
WORKDIR /source
COPY requirements.txt ./
RUN /opt/ofmos/bin/pip install --no-cache-dir --requirement requirements.txt
COPY . ./
RUN /opt/ofmos/bin/pip install --no-cache-dir --no-deps .

FROM python:3.11-slim-bookworm
RUN useradd --system --uid 10001 --create-home --home-dir /var/lib/ofmos ofmos
COPY --from=build /opt/ofmos /opt/ofmos
ENV PATH=/opt/ofmos/bin:$PATH OFMOS_DATA_DIR=/var/lib/ofmos
USER ofmos
WORKDIR /var/lib/ofmos
EXPOSE 8000
ENTRYPOINT ["ofmos"]
CMD ["serve", "--web-only", "--host", "0.0.0.0", "--port", "8000"]
