def pytest_addoption(parser):
    parser.addoption(
        "--whole-games", action="store_true", help="play the long games to their end on simcord"
    )
