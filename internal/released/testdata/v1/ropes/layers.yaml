[rope]
