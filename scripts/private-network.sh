#!/bin/sh
# Runs a command in a Linux network namespace of its own. Firefox offers no WebRTC path unless it has an
# interface with a default route, so this makes one that leads nowhere. It all ends with the command.
set -eu

if [ "${1-}" != --inside ]; then
  if [ "$(id -u)" = 0 ]; then exec unshare --net sh "$0" --inside "$@"; fi
  exec unshare --net --map-current-user --keep-caps sh "$0" --inside "$@"
fi
shift

ip link set lo up
ip link add name lan0 type veth peer name lan1
ip address add 192.0.2.1/24 dev lan0
ip link set lan0 up
ip link set lan1 up
ip route add default dev lan0
exec "$@"
