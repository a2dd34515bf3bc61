def kit() -> None:
    raise NotImplementedError
