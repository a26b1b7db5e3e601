# From the project's root: docker build -f deploy/Dockerfile -t stompede .
# Then: docker run -i -p 7660:7660 -v stompede:/data stompede

FROM rust:1.95-bookworm AS build
WORKDIR /src
COPY . .
RUN rustup target add wasm32-unknown-unknown && cargo web
RUN cargo build --locked --release --no-default-features --bin stompede

FROM debian:bookworm-slim
COPY --from=build /src/target/release/stompede /usr/local/bin/
RUN install -d -o 1000 -g 1000 /data
USER 1000:1000
VOLUME /data
EXPOSE 7660
ENTRYPOINT ["stompede", "serve", "--data-dir", "/data", "--no-announce"]
