FROM maven:3.9-eclipse-temurin-17

RUN apt-get update \
 && apt-get install -y --no-install-recommends bubblewrap git \
 && rm -rf /var/lib/apt/lists/* \
 && (userdel --remove ubuntu || true) \
 && useradd --create-home --shell /bin/bash learner

ENV LANG=C.UTF-8 MAVEN_CONFIG=""
USER learner
