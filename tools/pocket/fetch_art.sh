#!/bin/sh
# Unpacks the training art into the folder given. Needs npm and a Debian system.
set -eu
mkdir -p "$1/npm" "$1/deb"
cd "$1/npm"
for set in noto@1.2.9 noto-v1@1.2.5 twemoji@1.2.5 openmoji@1.2.29 emojione@1.2.3 emojione-v1@1.2.3 \
    streamline-emojis@1.2.4 game-icons@1.2.4 healthicons@1.2.13 hugeicons@1.2.35 icon-park@1.2.4 \
    lucide-lab@1.2.3 marketeq@1.2.2 pinhead@1.2.28 streamline-plump-color@1.2.2 \
    flat-color-icons@1.2.3 streamline-ultimate-color@1.2.2; do
    mkdir -p "${set%@*}"
    tar xzf "$(npm pack --silent "@iconify-json/$set")" -C "${set%@*}" --strip-components=1
done
# These have no package of their own. Only they are unpacked: the collection holds the test art too.
collection=$(npm pack --silent @iconify/json@2.2.562)
for set in xero-emoji withicons-soft3d energy-icons fa7-solid iconmind iconoven mdi mingcute tabler temaki uix; do
    mkdir -p "$set"
    tar xzOf "$collection" "package/json/$set.json" > "$set/icons.json"
done
cd ../deb
apt-get download tuxpaint-stamps-default openclipart-png gcompris-qt-data pysiogame \
    sweethome3d sweethome3d-furniture mate-backgrounds scratch
for package in *.deb; do dpkg-deb -x "$package" x; done
