"""How kernels are compiled, and the machine instructions that Python has no words for."""

from collections.abc import Callable
from typing import Any, TypeVar, cast

from llvmlite import ir
from numba import njit, types
from numba.extending import intrinsic

_F = TypeVar("_F", bound=Callable[..., Any])


def kernel(signature: str) -> Callable[[_F], _F]:
    """For Python to call. It is loaded on import, so no scene is seen to read its files."""
    return cast(Callable[[_F], _F], njit(signature, cache=True, error_model="numpy"))


def helper(function: _F) -> _F:
    """For kernels to call."""
    settings: dict[str, Any] = {"no_cpython_wrapper": True, "no_cfunc_wrapper": True}
    return cast(_F, njit(forceinline=True, error_model="numpy", **settings)(function))


def _pointer(_: Any, address: Any, kind: Any) -> Any:
    result = types.CPointer(kind.instance_type)  # type: ignore[no-untyped-call]

    def emit(context: Any, builder: Any, _: Any, arguments: Any) -> Any:
        return builder.inttoptr(arguments[0], context.get_value_type(result))

    return result(types.int64, kind), emit


def _lowest_bit(_: Any, bits: Any) -> Any:
    def emit(context: Any, builder: Any, _: Any, arguments: Any) -> Any:
        return builder.cttz(arguments[0], context.get_constant(types.boolean, False))

    return types.int64(types.int64), emit


def _prefetch(_: Any, address: Any) -> Any:
    def emit(context: Any, builder: Any, _: Any, arguments: Any) -> Any:
        byte, word = ir.IntType(8).as_pointer(), ir.IntType(32)
        kind = ir.FunctionType(ir.VoidType(), [byte, word, word, word])
        function = builder.module.declare_intrinsic("llvm.prefetch", fnty=kind)
        to_write, keep_near, is_data = word(1), word(3), word(1)
        builder.call(function, [builder.inttoptr(arguments[0], byte), to_write, keep_near, is_data])
        return context.get_dummy_value()

    return types.void(types.int64), emit


#: Starts to bring an address into the cache. It may be any number.
prefetch = cast(Callable[[Any], None], intrinsic(_prefetch))
#: The numbers of a kind at an address. A loop over them vectorises, as no index can wrap around.
pointer = cast(Callable[[Any, type], Any], intrinsic(_pointer))
#: The place of the lowest bit that is set.
lowest_bit = cast(Callable[[Any], int], intrinsic(_lowest_bit))
