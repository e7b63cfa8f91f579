# Bash completion for hexledger-cli. The program's own output supplies every word.
# shellcheck shell=bash

_hexledger_cli_ask() {
  LANGUAGE=en LC_ALL=C.UTF-8 "$@" 2>/dev/null
}

_hexledger_cli_ids() {
  _hexledger_cli_ask "$@" | sed -n 's/^ *\([a-z0-9][a-z0-9/-]*\)  .*/\1/p'
}

_hexledger_cli_inputs() {
  _hexledger_cli_ask "$@" | sed -n '/^Outputs/q; s/^  *\([a-z0-9][a-z0-9-]*\)  .*/\1=/p'
}

# Reads the line up to the word $1, without its quotes and without running any of it. Fills the
# caller's `arguments` and `flags`, and `flag` if that word is a flag's value.
_hexledger_cli_read() {
  local line=${COMP_LINE:0:COMP_POINT} typed word valued
  line=${line%"$1"}
  # The mark stands for the word, and keeps any "--flag=" before it.
  mapfile -t typed < <(xargs printf '%s\n' <<<"${line%[\"\']}@" 2>/dev/null)
  ((${#typed[@]} > 1)) && [[ ${typed[-1]} == *@ ]] || return
  valued=$(_hexledger_cli_ask "$program" "${typed[1]}" --help |
    sed -n 's/^  \(\(-.\), \)\?\(--[a-z-]*\)=.*/ \2 \3 /p')
  for word in "${typed[@]:1:${#typed[@]}-2}"; do
    word=${word/#\~\//$HOME/}
    if [[ -n $flag ]]; then
      flags[$flag]=$word flag=
    elif [[ $word == -*=* ]]; then
      flags[${word%%=*}]=${word#*=}
    elif [[ $word != -* ]]; then
      arguments+=("$word")
    elif [[ $valued == *" $word "* ]]; then
      flag=$word
    fi
  done
  [[ ${typed[-1]} == @ ]] || flag=${typed[-1]%=@}
}

_hexledger_cli() {
  local program=${1/#\~\//$HOME/} current=$2 arguments=() flag='' words=''
  local -A flags=()
  _hexledger_cli_read "$current" || return 0
  local command=${arguments[0]-} subject=${arguments[1]-} procedure=${arguments[2]-}
  local game=${flags[--into]-${flags[--scenario]-$subject}}

  if [[ -z $command && $current == -* ]]; then
    words='--help --version'
  elif [[ -z $command || $command == help ]]; then
    words=$(_hexledger_cli_ids "$program" --help)
  elif [[ -n $flag ]]; then
    case $flag in
    --scenario) words=$(_hexledger_cli_ids "$program" list scenarios) ;;
    --log) words=$(_hexledger_cli_ids "$program" show "$game") ;;
    --as) words=$(_hexledger_cli_ask "$program" info "$game" | sed -n 's/,//g; s/^Sides /public/p') ;;
    --side) words=$(_hexledger_cli_ask "$program" info "$game" | sed -n 's/,//g; s/^Sides //p') ;;
    esac
  elif [[ $current == -* ]]; then
    words=$(_hexledger_cli_ask "$program" "$command" --help | sed -n 's/^  \(-., \)\?\(--[a-z-]*\).*/\2/p')
  else
    case $command:$((${#arguments[@]} + 1)) in
    list:2) words='rulesets scenarios maps' ;;
    procedures:2 | resolve:2 | odds:2 | cases:2 | chart:2)
      words=$(_hexledger_cli_ids "$program" list rulesets)
      ;;
    distance:2 | locate:2) words=$(_hexledger_cli_ids "$program" list maps) ;;
    do:2) ;;
    procedures:3 | resolve:3 | odds:3) words=$(_hexledger_cli_ids "$program" procedures "$subject") ;;
    chart:3 | show:3 | actions:3) words=$(_hexledger_cli_ids "$program" "$command" "$subject") ;;
    set:3 | log:3 | reveal:3) words=$(_hexledger_cli_ids "$program" show "$subject") ;;
    do:3) words=$(_hexledger_cli_ask "$program" actions "$subject" | awk '/^Traces/ { exit } /^ / { print $1 }') ;;
    trace:3) words=$(_hexledger_cli_ask "$program" actions "$subject" | awk 'seen { print $1 } /^Traces/ { seen = 1 }') ;;
    resolve:* | odds:*) words=$(_hexledger_cli_inputs "$program" procedures "$subject" "$procedure") ;;
    do:*) words=$(_hexledger_cli_inputs "$program" actions "$subject" "$procedure") ;;
    esac
  fi
  [[ $words != *= ]] || compopt -o nospace 2>/dev/null
  mapfile -t COMPREPLY < <(compgen -W "$words" -- "$current")
}

complete -o default -F _hexledger_cli hexledger-cli
