def use_up(app, limit, leaving=0, address="127.0.0.1"):
    with app.test_request_context(environ_base={"REMOTE_ADDR": address}):
        limit.spend(limit.rate.amount - leaving)
