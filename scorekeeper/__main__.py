from scorekeeper.cli import main

# A child process that is spawned imports this too.
if __name__ == "__main__":
    main()
