"""Clients play real games over real sockets: python -m tests.benchmarks.load NAME"""
