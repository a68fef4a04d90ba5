"""The studio: a local web page over the pipeline. Start reading at `session.Session`."""
