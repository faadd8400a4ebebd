#!/bin/sh
# Runs check_pipe.py on Windows CPython under Wine. Needs wine, micromamba, uv and MinGW's ld.
# Usage: wine.sh [FOLDER], where FOLDER keeps that Python and Wine's files between runs.
set -eu

root=$(cd "$(dirname "$0")/../../.." && pwd)
mkdir -p "${1:-$root/.tools/windows}"
folder=$(cd "${1:-$root/.tools/windows}" && pwd)
uv=${UV:-uv}

if [ ! -f "$folder/python/python.exe" ]; then
    micromamba create --yes --quiet --prefix "$folder/python" --platform win-64 \
        --override-channels --channel conda-forge python=3.11
fi
"$uv" export --quiet --project "$root" --frozen --no-default-groups --no-emit-project \
    --output-file "$folder/requirements.txt"
"$uv" pip install --quiet --target "$folder/packages" --python-platform windows \
    --python-version 3.11 --requirements "$folder/requirements.txt"
"$uv" pip install --quiet --target "$folder/packages" --no-deps --reinstall "$root"

# pydantic-core takes random bytes from a library that Wine 8 lacks. An older call does the same.
printf 'EXPORTS\nProcessPrng = advapi32.SystemFunction036\n' >"$folder/random.def"
x86_64-w64-mingw32-ld --shared --entry 0 "$folder/random.def" \
    --output "$folder/python/bcryptprimitives.dll"

export WINEPREFIX="$folder/wine" WINEDEBUG=-all
# NumPy needs Microsoft's C runtime, which comes with this Python. A crash must start no debugger.
export WINEDLLOVERRIDES="ucrtbase=n,b;mscoree=;mshtml=;winedbg.exe="
export WINEPATH="Z:$folder/python/Library/bin" PYTHONPATH="Z:$folder/packages"
trap 'wineserver --kill' INT TERM
wine winecfg -v win10
# Under Wine, Python needs its standard streams to be pipes.
true | {
    status=0
    wine "$folder/python/python.exe" "$root/tests/server/windows/check_pipe.py" -v || status=$?
    echo "$status" >"$folder/status"
    wineserver --kill || true # Ends what is left in this folder's Wine, and in no other.
} 2>&1 | cat
exit "$(cat "$folder/status")"
