"""The options that say where passages come from, shared by the commands that answer questions."""

import argparse

from langchain_core.retrievers import BaseRetriever

from ragguard_retrievers import HybridRetriever, load_documents


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--docs", required=True, metavar="PATH", help="a file, or a folder of files")


def open_retriever(options: argparse.Namespace) -> BaseRetriever:
    return HybridRetriever.from_documents(load_documents(options.docs), progress=True)
