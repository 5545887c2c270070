from rulekeeper.cli import main

main()
