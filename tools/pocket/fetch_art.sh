#!/bin/sh
# Unpacks the training art into the folder given. Needs npm and a Debian system.
set -eu
mkdir -p "$1/npm" "$1/deb"
cd "$1/npm"
for set in noto@1.2.9 noto-v1@1.2.5 twemoji@1.2.5 openmoji@1.2.29 emojione@1.2.3 emojione-v1@1.2.3 \
    streamline-emojis@1.2.4; do
    mkdir -p "${set%@*}"
    tar xzf "$(npm pack --silent "@iconify-json/$set")" -C "${set%@*}" --strip-components=1
done
cd ../deb
apt-get download tuxpaint-stamps-default openclipart-png gcompris-qt-data pysiogame \
    sweethome3d sweethome3d-furniture mate-backgrounds
for package in *.deb; do dpkg-deb -x "$package" x; done
