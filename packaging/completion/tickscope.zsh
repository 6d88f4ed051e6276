#compdef tickscope
# The program says what fits: first "files" or "words", then the words.
local -a before answer
before=("${(@)words[2,CURRENT-1]}")
# In --game=1.1, the option is part of the word that is being typed.
compset -P 1 '--*=' && before+=("${IPREFIX%=}")
answer=("${(@f)$("$words[1]" --complete "$before[@]" "$PREFIX" 2>/dev/null)}")
compadd -- "${(@)answer[2,-1]}"
[[ $answer[1] != files ]] || _files
((compstate[nmatches] > 0))
