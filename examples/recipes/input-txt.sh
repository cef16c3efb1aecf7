#!/bin/sh
# Usage: mazebench check --program 'sh input-txt.sh {} COMMAND...'
# Runs a program that opens input.txt itself. mazebench replaces {} with the path of the maze.
#
# The program runs in a folder of its own, so your input.txt is left alone and parallel jobs do not
# share one. That folder lies in mazebench's temporary folder, which mazebench removes.
set -eu
maze=$1
shift

# Paths in the command must still work from the other folder.
for word; do
    shift
    case $word in
    /*) ;;
    *) [ ! -f "$word" ] || word=$PWD/$word ;;
    esac
    set -- "$@" "$word"
done

mkdir -p "$maze.folder"
cd "$maze.folder"
cp "$maze" input.txt
exec "$@"
