# One image serves as gateway and as worker. Build it from the repository's root.
FROM python:3.11-slim-bookworm AS build

# PyTorch's CPU wheels. Left empty, pip takes the default wheels, which bring CUDA.
ARG TORCH_INDEX=https://download.pytorch.org/whl/cpu

ENV PATH=/opt/leitsatz/bin:$PATH
WORKDIR /source

# The dependencies get a layer of their own, so that a change to the code does not fetch them again.
COPY pyproject.toml requirements.lock ./
RUN python -m venv /opt/leitsatz \
    && python -c "import tomllib; print(*tomllib.load(open('pyproject.toml', 'rb'))['project']['dependencies'], sep='\n')" > /requirements.txt \
    && PIP_EXTRA_INDEX_URL="$TORCH_INDEX" pip install --no-cache-dir \
        --requirement /requirements.txt --constraint requirements.lock

COPY . ./
RUN pip install --no-cache-dir --no-deps .


FROM python:3.11-slim-bookworm

# The base image has no bytecode, and a read-only file system would compile it at every start.
RUN python -c "import compileall, re, sysconfig; compileall.compile_dir(sysconfig.get_path('stdlib'), rx=re.compile('/tests?/'), quiet=1)" \
    && useradd --uid 10001 --user-group --no-create-home --home-dir /tmp leitsatz \
    && install --directory --owner leitsatz --group leitsatz --mode 700 /data

COPY --from=build /opt/leitsatz /opt/leitsatz

ENV PATH=/opt/leitsatz/bin:$PATH LEITSATZ_DATA_DIR=/data
USER 10001:10001
WORKDIR /data
EXPOSE 8000
CMD ["leitsatz", "serve", "--host", "0.0.0.0", "--port", "8000"]
