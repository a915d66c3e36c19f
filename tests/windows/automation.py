"""A UI Automation client, as NVDA and Narrator are. comtypes cannot read Wine's type library."""

import ctypes
from ctypes import HRESULT, POINTER, WINFUNCTYPE, byref, c_int, c_ulong, c_void_p
from typing import NamedTuple
from uuid import UUID

CLIENT_CLASS = UUID("ff48dba4-60ef-4201-aa87-54103eef594e").bytes_le
CLIENT = UUID("30cbe57d-d9d0-452a-ab13-7ac5ac4825ee").bytes_le
FOCUS_HANDLER = UUID("c270f6b5-5c69-4290-9745-7a7f97169468").bytes_le
UNKNOWN = UUID("00000000-0000-0000-c000-000000000046").bytes_le
NO_INTERFACE = -0x7FFFBFFE
# Places in the method tables of UIAutomationClient.h.
RELEASE = 2
ELEMENT_FROM_HANDLE, CREATE_TRUE_CONDITION, ADD_FOCUS_HANDLER, REMOVE_HANDLERS = 6, 21, 39, 41
FIND_ALL, GET_PROPERTY = 6, 11
GET_LENGTH, GET_ELEMENT = 3, 4
CONTROL_TYPE, NAME, IS_FOCUSABLE, IS_OFFSCREEN = 30003, 30005, 30009, 30022
CHILDREN = 2
_KINDS = """button calendar checkbox combobox edit link image listitem list menu menubar menuitem
progressbar radiobutton scrollbar slider spinner statusbar tab tabitem text toolbar tooltip tree
treeitem custom group thumb datagrid dataitem document splitbutton window pane header headeritem
table titlebar separator"""
KINDS = dict(enumerate(_KINDS.split(), 50000))


class Variant(ctypes.Structure):
    _fields_ = (("kind", ctypes.c_ushort), ("value", c_void_p), ("record", c_void_p))


class Element(NamedTuple):
    kind: str
    name: str
    is_focusable: bool


def call(instance, method, *arguments):
    table = ctypes.cast(instance, POINTER(POINTER(c_void_p))).contents
    function = WINFUNCTYPE(HRESULT, *[c_void_p] * (1 + len(arguments)))(table[method])
    function(instance, *arguments)


def fetch(instance, method, *arguments):
    answer = c_void_p()
    call(instance, method, *arguments, byref(answer))
    return answer.value


def property_of(element, which):
    variant = Variant()
    # Wine has no default values, so none is asked for.
    call(element, GET_PROPERTY, which, True, byref(variant))
    raw = variant.value or 0
    readers = {3: lambda: c_int(raw).value, 11: lambda: bool(raw & 0xFFFF)}
    readers[8] = lambda: ctypes.wstring_at(raw) if raw else ""
    value = readers.get(variant.kind, lambda: None)()
    ctypes.windll.oleaut32.VariantClear(byref(variant))
    return value


def described(element):
    kind = KINDS.get(property_of(element, CONTROL_TYPE), "custom")
    return Element(kind, property_of(element, NAME) or "", bool(property_of(element, IS_FOCUSABLE)))


class Client:
    """Calls `on_focus` with an Element, on another thread, for each focus event."""

    def __init__(self, on_focus):
        self._on_focus, self._client = on_focus, c_void_p()
        ctypes.oledll.ole32.CoInitializeEx(None, 0)
        ctypes.oledll.ole32.CoCreateInstance(CLIENT_CLASS, None, 1, CLIENT, byref(self._client))
        self._anything = fetch(self._client, CREATE_TRUE_CONDITION)
        count = WINFUNCTYPE(c_ulong, c_void_p)(lambda _self: 1)
        self._methods = (
            WINFUNCTYPE(c_int, c_void_p, c_void_p, POINTER(c_void_p))(self._query),
            count,
            count,
            WINFUNCTYPE(c_int, c_void_p, c_void_p)(self._focus_changed),
        )
        self._table = (c_void_p * 4)(*(ctypes.cast(each, c_void_p) for each in self._methods))
        self._handler = ctypes.pointer(self._table)
        call(self._client, ADD_FOCUS_HANDLER, None, byref(self._handler))

    def close(self):
        call(self._client, REMOVE_HANDLERS)

    def tree(self, window):
        """Everything in a window that is on the screen."""
        return list(self._walk(fetch(self._client, ELEMENT_FROM_HANDLE, window)))

    def _walk(self, element):
        if not property_of(element, IS_OFFSCREEN):
            yield described(element)
            if children := fetch(element, FIND_ALL, CHILDREN, self._anything):
                for index in range(fetch(children, GET_LENGTH) or 0):
                    yield from self._walk(fetch(children, GET_ELEMENT, index))
                call(children, RELEASE)
        call(element, RELEASE)

    def _query(self, handler, wanted, answer):
        is_known = ctypes.string_at(wanted, 16) in (UNKNOWN, FOCUS_HANDLER)
        answer[0] = handler if is_known else None
        return 0 if is_known else NO_INTERFACE

    def _focus_changed(self, _handler, element):
        try:
            self._on_focus(described(element))
        except OSError as error:
            # It has gone already, which happens to any reader.
            print(f"A focus event could not be read: {error}")
        return 0
