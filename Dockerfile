FROM node:22-bookworm-slim AS build
WORKDIR /source
COPY . .
RUN npm pack --pack-destination /tmp

FROM node:22-bookworm-slim
WORKDIR /app
COPY --from=build /tmp/slotwork-*.tgz /tmp/
# The image uses an outside PostgreSQL, so it needs none of the optional binaries.
RUN npm install --omit=optional /tmp/slotwork-*.tgz && rm /tmp/slotwork-*.tgz && npm cache clean --force
USER node
EXPOSE 3000 3001
ENTRYPOINT ["node", "/app/node_modules/slotwork/bin/slotwork.js"]
CMD ["web", "--host", "0.0.0.0"]
