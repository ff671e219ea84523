"""Background work: worker processes, and queues of jobs on the event loop."""
