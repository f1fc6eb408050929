#!/usr/bin/env bash
# The formatter, the linter and the type checker for all the project's Lua. With --fix it formats the files.
source "$(dirname "$0")/../tools.sh"

need_debian lua-check
# The build of StyLua on conda-forge reads only Lua 5.1, so this is its makers' own.
stylua=$tools/stylua/node_modules/.bin/stylua
[[ -x $stylua ]] || npm install --silent --ignore-scripts --prefix "$tools/stylua" @johnnymorganz/stylua-bin@2.5.2
need_conda lua-language-server
mapfile -t files < <(find benches examples/games src tests -type f -name '*.lua')

[[ ${1:-} != --fix ]] || "$stylua" --config-path .ci/lua/stylua.toml "${files[@]}"
"$stylua" --config-path .ci/lua/stylua.toml --check "${files[@]}"
luacheck --config .ci/lua/luacheckrc --quiet "${files[@]}"
# It finds annotations.lua, among the sources, by itself.
lua-language-server --check "$PWD" --configpath "$PWD/.ci/lua/luarc.json" --checklevel Warning \
  --logpath "$tools/lua/log" --metapath "$tools/lua/meta"
