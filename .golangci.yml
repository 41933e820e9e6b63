version: "2"

run:
  # With these tags every file is compiled but the stand-in for a build with no window.
  build-tags: [desktop, production, webkit2_41, window]

issues:
  max-issues-per-linter: 0
  max-same-issues: 0

formatters:
  enable: [gofmt, goimports]
  settings:
    goimports:
      local-prefixes: [luzheng]

linters:
  default: standard # errcheck, govet, ineffassign, staticcheck, unused
  enable:
    - bodyclose
    - depguard
    - errorlint
    - gocritic
    - misspell
    - nilerr
    - nolintlint
    - revive
    - rowserrcheck
    - sqlclosecheck
    - unconvert
    - unparam
  exclusions:
    presets: [std-error-handling]
    paths: [node_modules]
  settings:
    staticcheck:
      # revive covers the style checks. QF1001 would unfold !(a && b), which often reads better as it is.
      checks: [all, -ST1000, -ST1003, -ST1016, -ST1020, -ST1021, -ST1022, -QF1001]
    nolintlint:
      require-explanation: true
      require-specific: true
    depguard:
      rules:
        wails:
          files: ["!**/app/desktop/*.go"]
          deny:
            - {pkg: github.com/wailsapp, desc: only app/desktop imports Wails}
        front-doors:
          files: ["**/backend/**", "!$test"]
          deny:
            - {pkg: luzheng/app, desc: the backend knows no front door}
            - {pkg: luzheng/frontend, desc: the backend knows no front door}
        # The backend's layers, top first. Each rule hides one layer from all those below it.
        service:
          files: ["**/backend/{eval,diff,timeline,agent,skill,tool,report/shelf,report/enforcement,report/daily,report/draft,photo/similar,photo/album,planner,grammar,safety,incident/background,traffic,incident/register,incident/note,journal,knowledge,document,answer,query,warehouse,dataset,sheet,model,picture,evidence,trace,privacy,secret,workspace,language,progress,message,incident/orders,incident/plan,incident/queue,incident/risk,incident/scene,report/docx,report/chart}/**", "**/backend/{report,photo,incident}/*.go", "!$test"]
          deny: [{pkg: luzheng/backend/service, desc: a package imports only lower layers}]
        eval:
          files: ["**/backend/{diff,timeline,agent,skill,tool,report/shelf,report/enforcement,report/daily,report/draft,photo/similar,photo/album,planner,grammar,safety,incident/background,traffic,incident/register,incident/note,journal,knowledge,document,answer,query,warehouse,dataset,sheet,model,picture,evidence,trace,privacy,secret,workspace,language,progress,message,incident/orders,incident/plan,incident/queue,incident/risk,incident/scene,report/docx,report/chart}/**", "**/backend/{report,photo,incident}/*.go", "!$test"]
          deny: [{pkg: luzheng/backend/eval, desc: a package imports only lower layers}]
        diff:
          files: ["**/backend/{timeline,agent,skill,tool,report/shelf,report/enforcement,report/daily,report/draft,photo/similar,photo/album,planner,grammar,safety,incident/background,traffic,incident/register,incident/note,journal,knowledge,document,answer,query,warehouse,dataset,sheet,model,picture,evidence,trace,privacy,secret,workspace,language,progress,message,incident/orders,incident/plan,incident/queue,incident/risk,incident/scene,report/docx,report/chart}/**", "**/backend/{report,photo,incident}/*.go", "!$test"]
          deny: [{pkg: luzheng/backend/diff, desc: a package imports only lower layers}]
        timeline:
          files: ["**/backend/{agent,skill,tool,report/shelf,report/enforcement,report/daily,report/draft,photo/similar,photo/album,planner,grammar,safety,incident/background,traffic,incident/register,incident/note,journal,knowledge,document,answer,query,warehouse,dataset,sheet,model,picture,evidence,trace,privacy,secret,workspace,language,progress,message,incident/orders,incident/plan,incident/queue,incident/risk,incident/scene,report/docx,report/chart}/**", "**/backend/{report,photo,incident}/*.go", "!$test"]
          deny: [{pkg: luzheng/backend/timeline, desc: a package imports only lower layers}]
        agent:
          files: ["**/backend/{skill,tool,report/shelf,report/enforcement,report/daily,report/draft,photo/similar,photo/album,planner,grammar,safety,incident/background,traffic,incident/register,incident/note,journal,knowledge,document,answer,query,warehouse,dataset,sheet,model,picture,evidence,trace,privacy,secret,workspace,language,progress,message,incident/orders,incident/plan,incident/queue,incident/risk,incident/scene,report/docx,report/chart}/**", "**/backend/{report,photo,incident}/*.go", "!$test"]
          deny: [{pkg: luzheng/backend/agent, desc: a package imports only lower layers}]
        skill:
          files: ["**/backend/{tool,report/shelf,report/enforcement,report/daily,report/draft,photo/similar,photo/album,planner,grammar,safety,incident/background,traffic,incident/register,incident/note,journal,knowledge,document,answer,query,warehouse,dataset,sheet,model,picture,evidence,trace,privacy,secret,workspace,language,progress,message,incident/orders,incident/plan,incident/queue,incident/risk,incident/scene,report/docx,report/chart}/**", "**/backend/{report,photo,incident}/*.go", "!$test"]
          deny: [{pkg: luzheng/backend/skill, desc: a package imports only lower layers}]
        tool:
          files: ["**/backend/{report/shelf,report/enforcement,report/daily,report/draft,photo/similar,photo/album,planner,grammar,safety,incident/background,traffic,incident/register,incident/note,journal,knowledge,document,answer,query,warehouse,dataset,sheet,model,picture,evidence,trace,privacy,secret,workspace,language,progress,message,incident/orders,incident/plan,incident/queue,incident/risk,incident/scene,report/docx,report/chart}/**", "**/backend/{report,photo,incident}/*.go", "!$test"]
          deny: [{pkg: luzheng/backend/tool, desc: a package imports only lower layers}]
        report-shelf:
          files: ["**/backend/{report/enforcement,report/daily,report/draft,photo/similar,photo/album,planner,grammar,safety,incident/background,traffic,incident/register,incident/note,journal,knowledge,document,answer,query,warehouse,dataset,sheet,model,picture,evidence,trace,privacy,secret,workspace,language,progress,message,incident/orders,incident/plan,incident/queue,incident/risk,incident/scene,report/docx,report/chart}/**", "**/backend/{report,photo,incident}/*.go", "!$test"]
          deny: [{pkg: luzheng/backend/report/shelf, desc: a package imports only lower layers}]
        report-enforcement:
          files: ["**/backend/{report/daily,report/draft,photo/similar,photo/album,planner,grammar,safety,incident/background,traffic,incident/register,incident/note,journal,knowledge,document,answer,query,warehouse,dataset,sheet,model,picture,evidence,trace,privacy,secret,workspace,language,progress,message,incident/orders,incident/plan,incident/queue,incident/risk,incident/scene,report/docx,report/chart}/**", "**/backend/{report,photo,incident}/*.go", "!$test"]
          deny: [{pkg: luzheng/backend/report/enforcement, desc: a package imports only lower layers}]
        report-daily:
          files: ["**/backend/{report/draft,photo/similar,photo/album,planner,grammar,safety,incident/background,traffic,incident/register,incident/note,journal,knowledge,document,answer,query,warehouse,dataset,sheet,model,picture,evidence,trace,privacy,secret,workspace,language,progress,message,incident/orders,incident/plan,incident/queue,incident/risk,incident/scene,report/docx,report/chart}/**", "**/backend/{report,photo,incident}/*.go", "!$test"]
          deny: [{pkg: luzheng/backend/report/daily, desc: a package imports only lower layers}]
        report-draft:
          files: ["**/backend/{photo/similar,photo/album,planner,grammar,safety,incident/background,traffic,incident/register,incident/note,journal,knowledge,document,answer,query,warehouse,dataset,sheet,model,picture,evidence,trace,privacy,secret,workspace,language,progress,message,incident/orders,incident/plan,incident/queue,incident/risk,incident/scene,report/docx,report/chart}/**", "**/backend/{report,photo,incident}/*.go", "!$test"]
          deny: [{pkg: luzheng/backend/report/draft, desc: a package imports only lower layers}]
        photo-similar:
          files: ["**/backend/{photo/album,planner,grammar,safety,incident/background,traffic,incident/register,incident/note,journal,knowledge,document,answer,query,warehouse,dataset,sheet,model,picture,evidence,trace,privacy,secret,workspace,language,progress,message,incident/orders,incident/plan,incident/queue,incident/risk,incident/scene,report/docx,report/chart}/**", "**/backend/{report,photo,incident}/*.go", "!$test"]
          deny: [{pkg: luzheng/backend/photo/similar, desc: a package imports only lower layers}]
        photo-album:
          files: ["**/backend/{planner,grammar,safety,incident/background,traffic,incident/register,incident/note,journal,knowledge,document,answer,query,warehouse,dataset,sheet,model,picture,evidence,trace,privacy,secret,workspace,language,progress,message,incident/orders,incident/plan,incident/queue,incident/risk,incident/scene,report/docx,report/chart}/**", "**/backend/{report,photo,incident}/*.go", "!$test"]
          deny: [{pkg: luzheng/backend/photo/album, desc: a package imports only lower layers}]
        report:
          files: ["**/backend/{planner,grammar,safety,incident/background,traffic,incident/register,incident/note,journal,knowledge,document,answer,query,warehouse,dataset,sheet,model,picture,evidence,trace,privacy,secret,workspace,language,progress,message,incident/orders,incident/plan,incident/queue,incident/risk,incident/scene}/**", "**/backend/{photo,incident}/*.go", "!$test"]
          deny: [{pkg: luzheng/backend/report$, desc: a package imports only lower layers}]
        planner:
          files: ["**/backend/{grammar,safety,incident/background,traffic,incident/register,incident/note,journal,knowledge,document,answer,query,warehouse,dataset,sheet,model,picture,evidence,trace,privacy,secret,workspace,language,progress,message,incident/orders,incident/plan,incident/queue,incident/risk,incident/scene}/**", "**/backend/{photo,incident}/*.go", "!$test"]
          deny: [{pkg: luzheng/backend/planner, desc: a package imports only lower layers}]
        grammar:
          files: ["**/backend/{safety,incident/background,traffic,incident/register,incident/note,journal,knowledge,document,answer,query,warehouse,dataset,sheet,model,picture,evidence,trace,privacy,secret,workspace,language,progress,message,incident/orders,incident/plan,incident/queue,incident/risk,incident/scene}/**", "**/backend/{photo,incident}/*.go", "!$test"]
          deny: [{pkg: luzheng/backend/grammar, desc: a package imports only lower layers}]
        safety:
          files: ["**/backend/{incident/background,traffic,incident/register,incident/note,journal,knowledge,document,answer,query,warehouse,dataset,sheet,model,picture,evidence,trace,privacy,secret,workspace,language,progress,message,incident/orders,incident/plan,incident/queue,incident/risk,incident/scene}/**", "**/backend/{photo,incident}/*.go", "!$test"]
          deny: [{pkg: luzheng/backend/safety, desc: a package imports only lower layers}]
        incident-background:
          files: ["**/backend/{traffic,incident/register,incident/note,journal,knowledge,document,answer,query,warehouse,dataset,sheet,model,picture,evidence,trace,privacy,secret,workspace,language,progress,message,incident/orders,incident/plan,incident/queue,incident/risk,incident/scene}/**", "**/backend/{photo,incident}/*.go", "!$test"]
          deny: [{pkg: luzheng/backend/incident/background, desc: a package imports only lower layers}]
        traffic:
          files: ["**/backend/{incident/register,incident/note,journal,knowledge,document,answer,query,warehouse,dataset,sheet,model,picture,evidence,trace,privacy,secret,workspace,language,progress,message,incident/orders,incident/plan,incident/queue,incident/risk,incident/scene}/**", "**/backend/{photo,incident}/*.go", "!$test"]
          deny: [{pkg: luzheng/backend/traffic, desc: a package imports only lower layers}]
        incident-register:
          files: ["**/backend/{incident/note,journal,knowledge,document,answer,query,warehouse,dataset,sheet,model,picture,evidence,trace,privacy,secret,workspace,language,progress,message,incident/orders,incident/plan,incident/queue,incident/risk,incident/scene}/**", "**/backend/{photo,incident}/*.go", "!$test"]
          deny: [{pkg: luzheng/backend/incident/register, desc: a package imports only lower layers}]
        incident-note:
          files: ["**/backend/{journal,knowledge,document,answer,query,warehouse,dataset,sheet,model,picture,evidence,trace,privacy,secret,workspace,language,progress,message,incident/orders,incident/plan,incident/queue,incident/risk,incident/scene}/**", "**/backend/{photo,incident}/*.go", "!$test"]
          deny: [{pkg: luzheng/backend/incident/note, desc: a package imports only lower layers}]
        journal:
          files: ["**/backend/{knowledge,document,answer,query,warehouse,dataset,sheet,model,picture,evidence,trace,privacy,secret,workspace,language,progress,message,incident/orders,incident/plan,incident/queue,incident/risk,incident/scene}/**", "**/backend/{photo,incident}/*.go", "!$test"]
          deny: [{pkg: luzheng/backend/journal, desc: a package imports only lower layers}]
        knowledge:
          files: ["**/backend/{document,answer,query,warehouse,dataset,sheet,model,picture,evidence,trace,privacy,secret,workspace,language,progress,message,incident/orders,incident/plan,incident/queue,incident/risk,incident/scene}/**", "**/backend/{photo,incident}/*.go", "!$test"]
          deny: [{pkg: luzheng/backend/knowledge, desc: a package imports only lower layers}]
        document:
          files: ["**/backend/{answer,query,warehouse,dataset,sheet,model,picture,evidence,trace,privacy,secret,workspace,language,progress,message,incident/orders,incident/plan,incident/queue,incident/risk,incident/scene}/**", "**/backend/{photo,incident}/*.go", "!$test"]
          deny: [{pkg: luzheng/backend/document, desc: a package imports only lower layers}]
        answer:
          files: ["**/backend/{query,warehouse,dataset,sheet,model,picture,evidence,trace,privacy,secret,workspace,language,progress,message,incident/orders,incident/plan,incident/queue,incident/risk,incident/scene}/**", "**/backend/{photo,incident}/*.go", "!$test"]
          deny: [{pkg: luzheng/backend/answer, desc: a package imports only lower layers}]
        photo:
          files: ["**/backend/{query,warehouse,dataset,sheet,model,picture,evidence,trace,privacy,secret,workspace,language,progress,message,incident/orders,incident/plan,incident/queue,incident/risk,incident/scene}/**", "**/backend/incident/*.go", "!$test"]
          deny: [{pkg: luzheng/backend/photo$, desc: a package imports only lower layers}]
        incident:
          files: ["**/backend/{query,warehouse,dataset,sheet,model,picture,evidence,trace,privacy,secret,workspace,language,progress,message}/**", "!$test"]
          deny: [{pkg: luzheng/backend/incident$, desc: a package imports only lower layers}]
        query:
          files: ["**/backend/{warehouse,dataset,sheet,model,picture,evidence,trace,privacy,secret,workspace,language,progress,message}/**", "!$test"]
          deny: [{pkg: luzheng/backend/query, desc: a package imports only lower layers}]
        warehouse:
          files: ["**/backend/{dataset,sheet,model,picture,evidence,trace,privacy,secret,workspace,language,progress,message}/**", "!$test"]
          deny: [{pkg: luzheng/backend/warehouse, desc: a package imports only lower layers}]
        dataset:
          files: ["**/backend/{sheet,model,picture,evidence,trace,privacy,secret,workspace,language,progress,message}/**", "!$test"]
          deny: [{pkg: luzheng/backend/dataset, desc: a package imports only lower layers}]
        sheet:
          files: ["**/backend/{model,picture,evidence,trace,privacy,secret,workspace,language,progress,message}/**", "!$test"]
          deny: [{pkg: luzheng/backend/sheet, desc: a package imports only lower layers}]
        model:
          files: ["**/backend/{picture,evidence,trace,privacy,secret,workspace,language,progress,message}/**", "!$test"]
          deny: [{pkg: luzheng/backend/model, desc: a package imports only lower layers}]
        picture:
          files: ["**/backend/{evidence,trace,privacy,secret,workspace,language,progress,message}/**", "!$test"]
          deny: [{pkg: luzheng/backend/picture, desc: a package imports only lower layers}]
        evidence:
          files: ["**/backend/{trace,privacy,secret,workspace,language,progress,message}/**", "!$test"]
          deny: [{pkg: luzheng/backend/evidence, desc: a package imports only lower layers}]
        trace:
          files: ["**/backend/{privacy,secret,workspace,language,progress,message}/**", "!$test"]
          deny: [{pkg: luzheng/backend/trace, desc: a package imports only lower layers}]
        privacy:
          files: ["**/backend/{secret,workspace,language,progress,message}/**", "!$test"]
          deny: [{pkg: luzheng/backend/privacy, desc: a package imports only lower layers}]
        secret:
          files: ["**/backend/{workspace,language,progress,message}/**", "!$test"]
          deny: [{pkg: luzheng/backend/secret, desc: a package imports only lower layers}]
        workspace:
          files: ["**/backend/{language,progress,message}/**", "!$test"]
          deny: [{pkg: luzheng/backend/workspace, desc: a package imports only lower layers}]
        language:
          files: ["**/backend/{progress,message}/**", "!$test"]
          deny: [{pkg: luzheng/backend/language, desc: a package imports only lower layers}]
        progress:
          files: ["**/backend/message/**", "!$test"]
          deny: [{pkg: luzheng/backend/progress, desc: a package imports only lower layers}]
