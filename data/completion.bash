# Bash completion for hexledger-cli. The program's own output supplies every word.
# shellcheck shell=bash

_hexledger_cli_ids() {
  LC_ALL=C.UTF-8 "$@" 2>/dev/null | sed -n 's/^ *\([a-z0-9][a-z0-9/-]*\)  .*/\1/p'
}

_hexledger_cli() {
  local program=$1 current=$2 previous=$3 command=${COMP_WORDS[1]} words=
  local subject=${COMP_WORDS[2]-}

  if ((COMP_CWORD == 1)); then
    words=$(_hexledger_cli_ids "$program" --help)
  elif [[ $current == -* ]]; then
    words=$("$program" "$command" --help 2>/dev/null | grep -oE -- ' --[a-z-]+')
  elif [[ $previous == --scenario ]]; then
    words=$(_hexledger_cli_ids "$program" list scenarios)
  else
    case $command:$COMP_CWORD in
    list:2) words='rulesets scenarios maps' ;;
    procedures:2 | resolve:2 | odds:2 | cases:2 | chart:2)
      words=$(_hexledger_cli_ids "$program" list rulesets)
      ;;
    distance:2 | locate:2) words=$(_hexledger_cli_ids "$program" list maps) ;;
    procedures:3 | resolve:3 | odds:3) words=$(_hexledger_cli_ids "$program" procedures "$subject") ;;
    chart:3 | show:3) words=$(_hexledger_cli_ids "$program" "$command" "$subject") ;;
    set:3) words=$(_hexledger_cli_ids "$program" show "$subject") ;;
    do:3) words=$(_hexledger_cli_ids "$program" actions "$subject") ;;
    resolve:* | odds:*)
      words=$(LC_ALL=C.UTF-8 "$program" procedures "$subject" "${COMP_WORDS[3]}" 2>/dev/null |
        sed -n '/^Outputs/q; s/^  *\([a-z0-9][a-z0-9-]*\)  .*/\1=/p')
      compopt -o nospace 2>/dev/null
      ;;
    esac
  fi
  mapfile -t COMPREPLY < <(compgen -W "$words" -- "$current")
}

complete -o default -F _hexledger_cli hexledger-cli
