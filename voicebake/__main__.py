from voicebake.cli.app import main

main()
