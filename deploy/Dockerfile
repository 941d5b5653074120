# The shop's image: the installed package and this folder's shop. Settings come at run time.
FROM node:24-slim

USER node
WORKDIR /home/node

COPY --chown=node:node package.json package-lock.json aerodeck-*.tgz ./
# A volume takes its owner from the folder that it covers.
RUN --mount=type=cache,target=/home/node/.npm,uid=1000,gid=1000 \
    npm ci --omit=dev --ignore-scripts --no-audit --no-fund && mkdir .data

COPY --chown=node:node shop.json catalogue.json ./
COPY --chown=node:node pictures pictures
COPY --chown=node:node pages pages

ENV NODE_ENV=production SHOP_DIR=. HOST=0.0.0.0 PORT=3000
EXPOSE 3000

HEALTHCHECK --interval=10s --timeout=5s --start-period=2m \
    CMD ["node", "-e", "fetch('http://127.0.0.1:' + process.env.PORT + '/readyz').then(({ ok }) => process.exit(ok ? 0 : 1))"]

# With no shell and no npm in between, the signal reaches the server.
STOPSIGNAL SIGTERM
ENTRYPOINT ["node", "node_modules/.bin/aerodeck"]
CMD ["serve"]
