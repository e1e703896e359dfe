# shellcheck shell=bash
# Installs Debian and npm packages, each only if it is missing. Source it, and call from the root.

say() { printf '==> %s\n' "$*" >&2; }

has_package() { [[ $(dpkg-query --show --showformat='${db:Status-Status}' "$1" 2>/dev/null) == installed ]]; }

apt_get() {
  local sudo=()
  ((EUID == 0)) || sudo=(sudo)
  "${sudo[@]}" env DEBIAN_FRONTEND=noninteractive apt-get --quiet --yes "$@"
}

# Each argument is a package, or "program:package" where the program on PATH will do.
install_packages() {
  local wanted missing=()
  for wanted in "$@"; do
    if [[ $wanted == *:* ]]; then
      command -v "${wanted%:*}" >/dev/null || missing+=("${wanted#*:}")
    elif command -v dpkg-query >/dev/null; then
      has_package "$wanted" || missing+=("$wanted")
    fi
  done
  ((${#missing[@]} > 0)) || return 0

  if ! command -v apt-get >/dev/null; then
    say "Install your system's versions of these Debian packages, then try again: ${missing[*]}"
    return 1
  fi
  if ((EUID != 0)) && ! command -v sudo >/dev/null; then
    say "As root, run: apt-get update && apt-get install ${missing[*]}"
    return 1
  fi
  say "Installing from Debian: ${missing[*]}"
  apt_get update
  apt_get install --no-install-recommends "${missing[@]}"
}

install_npm_packages() {
  local stamp=node_modules/.installed-lock.json
  cmp --silent package-lock.json "$stamp" && return
  say "Installing packages from npm"
  npm ci --no-audit --no-fund
  cp package-lock.json "$stamp"
}

install_build_tools() {
  install_packages g++:g++ cmake:cmake ninja:ninja-build pkg-config:pkgconf ccache:ccache \
    mold:mold node:nodejs npm:npm redis-server:redis-server ca-certificates \
    libboost1.81-dev libboost-json1.81-dev libboost-url1.81-dev libcli11-dev libfmt-dev \
    libgtest-dev libhiredis-dev libjemalloc-dev libqrencode-dev libre2-dev libsodium-dev \
    libspdlog-dev libssl-dev libutf8proc-dev prometheus-cpp-dev
  install_npm_packages
}

install_test_tools() {
  install_packages chromium:chromium redis-cli:redis-tools openssl:openssl curl:curl \
    fonts-dejavu-core

  # Installing nginx would start a web server on port 80, so the tests only unpack it.
  PATH=$PATH:/usr/sbin:.cache/nginx/usr/sbin command -v nginx >/dev/null && return
  if ! command -v apt-get >/dev/null; then
    say "Install nginx, then try again"
    return 1
  fi
  say "Unpacking Debian's nginx into .cache/nginx"
  mkdir -p .cache/nginx
  (
    cd .cache/nginx || exit
    apt-get download nginx 2>/dev/null || { apt_get update && apt-get download nginx; }
    dpkg-deb --extract nginx_*.deb . && rm nginx_*.deb
  )
}

install_bench_tools() {
  install_build_tools
  install_packages redis-cli:redis-tools libbenchmark-dev
  (cd bench/relays && install_npm_packages)
}
