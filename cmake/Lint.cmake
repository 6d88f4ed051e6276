# Targets for packaging/lint. None is part of the default build.
function(tickscope_lint_target target)
  add_custom_target(${target}
    COMMAND ${PROJECT_SOURCE_DIR}/packaging/lint --build-dir ${PROJECT_BINARY_DIR} ${ARGN}
    USES_TERMINAL VERBATIM)
endfunction()

tickscope_lint_target(format --format --fix)
tickscope_lint_target(format-check --format)
tickscope_lint_target(tidy --tidy)
tickscope_lint_target(tidy-all --tidy --all --record)
