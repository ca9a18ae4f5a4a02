"""One module per command. `main.build_app` lists them."""
