# The program says what fits: first "files" or "words", then the words.
_tickscope() {
    local cur prev words cword split answer
    _init_completion -s -n : || return
    local before=("${words[@]:1:cword-1}")
    # In --game=1.1, the option is part of the word that is being typed.
    [[ $split != true ]] || before+=("$prev")
    mapfile -t answer < <("$1" --complete "${before[@]}" "$cur" 2>/dev/null)
    COMPREPLY=("${answer[@]:1}")
    __ltrim_colon_completions "$cur"
    [[ ${answer[0]-} != files ]] || _filedir
}
complete -F _tickscope tickscope
