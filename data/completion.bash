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

_hexledger_cli() {
  local program=$1 current=$2 previous=$3 command=${COMP_WORDS[1]} words=
  local subject=${COMP_WORDS[2]-}
  subject=${subject/#\~\//$HOME/}

  if ((COMP_CWORD == 1)) || [[ $command == help ]]; then
    words=$(_hexledger_cli_ids "$program" --help)
  elif [[ $current == -* ]]; then
    words=$(_hexledger_cli_ask "$program" "$command" --help | sed -n 's/^  \(-., \)\?\(--[a-z-]*\).*/\2/p')
  elif [[ $previous == --scenario ]]; then
    words=$(_hexledger_cli_ids "$program" list scenarios)
  else
    case $command:$COMP_CWORD in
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
    resolve:* | odds:*) words=$(_hexledger_cli_inputs "$program" procedures "$subject" "${COMP_WORDS[3]}") ;;
    do:*) words=$(_hexledger_cli_inputs "$program" actions "$subject" "${COMP_WORDS[3]}") ;;
    esac
  fi
  [[ $words != *= ]] || compopt -o nospace 2>/dev/null
  mapfile -t COMPREPLY < <(compgen -W "$words" -- "$current")
}

complete -o default -F _hexledger_cli hexledger-cli
