version: "2"
linters:
  default: standard
  enable: [depguard, errorlint, forbidigo, gocritic, misspell, revive, unconvert, unparam]
  settings:
    # The directions of the imports. Each glob also covers a problem that is yet to be written.
    depguard:
      rules:
        table:
          files: ["**/solvers/internal/plain/**", "!$test"]
          allow: [$gostd]
        verifier:
          files: ["**/solvers/*/internal/proof/**", "**/solvers/internal/proofkit/**", "!$test"]
          allow:
            [
              $gostd,
              saddle/solvers/internal/plain$,
              saddle/solvers/internal/proofkit,
              saddle/solvers/center/internal/proof$,
              saddle/solvers/center/internal/proof/reach$,
              saddle/solvers/transport/internal/proof$,
            ]
        solver:
          files:
            - "**/solvers/*/internal/solver/**"
            - "**/solvers/internal/{exact,fast,bottleneck,lottery,payoff,polytope}/**"
            - "!$test"
          deny:
            - { pkg: saddle/solvers/internal/proofkit, desc: a solver shares no arithmetic with a verifier }
            - { pkg: saddle/solvers/internal/input, desc: a solver knows no text }
            - { pkg: saddle/solvers/internal/contest, desc: a solver knows no text }
            - { pkg: saddle/solvers/internal/message, desc: a solver knows no wording }
            - { pkg: saddle/internal/catalogue, desc: a solver knows no wording }
            - { pkg: saddle/solvers/internal/present, desc: a solver knows no picture }
            - { pkg: saddle/solvers/internal/api, desc: a solver knows no request }
            - { pkg: saddle/solvers/internal/pipeline, desc: a solver knows no request }
        reader:
          files: ["**/solvers/internal/input/**", "!$test"]
          list-mode: lax
          allow: [saddle/solvers/internal/]
          deny:
            - { pkg: saddle/solvers, desc: the reader knows no problem }
        audit:
          files: ["**/solvers/internal/input/audit/**", "!$test"]
          deny:
            - { pkg: saddle/solvers/internal/input/roles, desc: the audit knows nothing of how roles are found }
            - { pkg: saddle/solvers/internal/input/words, desc: the audit knows no word }
        tuned-arithmetic:
          files:
            [
              $all,
              "!**/solvers/*/internal/solver/**",
              "!**/solvers/*/internal/explain/**",
              "!**/solvers/internal/bottleneck/**",
            ]
          deny:
            - { pkg: saddle/solvers/internal/fast, desc: it is for solvers and their explanations }
    forbidigo:
      forbid:
        - pattern: ^(runtime\.(Caller|CallersFrames|FuncForPC|Stack)|debug\.(Print)?Stack)$
          msg: the relinked WebAssembly has no files and lines
    misspell:
      ignore-rules: [summe, latitudine, unkown] # German, Italian, and as a poll exports it
  exclusions:
    presets: [std-error-handling]
formatters:
  enable: [gofmt]
issues:
  max-issues-per-linter: 0
  max-same-issues: 0
