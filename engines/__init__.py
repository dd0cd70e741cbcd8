"""The bundled engines. Each registers itself through the same hooks as a third-party plugin."""
